// Every use of what @snowlease/core does not export. The type check and test/lab notice a change.
export { geometryOf } from '../../core/dist/id/geometry.js';
export type { FieldName } from '../../core/dist/id/layout.js';
export { checkLifetime, endOfLayout } from '../../core/dist/lease/lifetime.js';
export type { Runtime } from '../../core/dist/lease/runtime.js';
export { resolveSettings, type LeaseOptions } from '../../core/dist/lease/settings.js';
export type { NamespaceDefinition, PinnedNamespace, WorkerRow } from '../../core/dist/lease/store.js';
export { leasedSource } from '../../core/dist/source/open.js';
