// The integer columns of two public schemas that hold an auto-increment key with no foreign key. They are
// model-labelled, from each application's names and conventions. `table.column` is one column, and a bare name is every
// column so called.

export interface Labels {
  /** The table that the columns refer to. */
  references: Record<string, string[]>;
  /** Columns that refer to one of several tables, with the column that says which, and its value for each. */
  polymorphic: Record<string, { typeColumn: string; tables: Record<string, string> }>;
}

const words = (text: string) => text.split(' ');

export const LABELS: Record<string, Labels> = {
  mediawiki: {
    references: {
      user: words(
        'actor_user ufg_user bp_user up_user ug_user wl_user user_newtalk.user_id pt_user us_user fa_deleted_user ipb_user',
      ),
      page: words(
        'rd_from pl_from tl_from il_from ll_from iwl_from el_from cl_from pr_page pp_page log_page rc_cur_id ar_page_id rev_page si_page',
      ),
      revision: words(
        'slot_revision_id slot_origin ct_rev_id ipc_rev_id revcomment_rev rc_this_oldid rc_last_oldid ar_rev_id ar_parent_id page_latest rev_parent_id',
      ),
      logging: words('ls_log_id ct_log_id rc_logid'),
      actor: words('log_actor fa_actor oi_actor ipb_by_actor img_actor rc_actor ar_actor rev_actor'),
      comment: words(
        'pt_reason_id revcomment_comment_id log_comment_id fa_deleted_reason_id fa_description_id oi_description_id ipb_reason_id img_description_id rc_comment_id ar_comment_id rev_comment_id',
      ),
      ipblocks: words('ir_ipb_id ipb_parent_block_id'),
      recentchanges: ['ct_rc_id'],
      change_tag_def: ['ct_tag_id'],
      sites: ['si_site'],
      slot_roles: ['slot_role_id'],
      content: ['slot_content_id'],
      content_models: ['content_model'],
      linktarget: ['tl_target_id'],
      watchlist: ['we_item'],
    },
    // The other types restrict a namespace or an action.
    polymorphic: { 'ipblocks_restrictions.ir_value': { typeColumn: 'ir_type', tables: { 1: 'page' } } },
  },

  sharetribe: {
    references: {
      communities: ['community_id'],
      listings: ['listing_id'],
      transactions: ['transaction_id'],
      conversations: ['conversation_id'],
      categories: words('category_id categories.parent_id old_category_id'),
      custom_fields: ['custom_field_id'],
      custom_field_values: ['custom_field_value_id'],
      custom_field_options: ['custom_field_option_id'],
      listing_shapes: ['listing_shape_id'],
      transaction_processes: ['transaction_process_id'],
      paypal_accounts: ['paypal_account_id'],
      paypal_payments: ['paypal_payment_id'],
      invitations: ['invitation_id'],
      menu_links: ['menu_link_id'],
      participations: ['participation_id'],
      active_storage_blobs: ['blob_id'],
    },
    polymorphic: {
      'active_storage_attachments.record_id': {
        typeColumn: 'record_type',
        tables: { Community: 'communities', Listing: 'listings' },
      },
    },
  },
};
