// What a dashboard or an operator's tool is built from. Nothing here writes to a database.
export type { NodeRange } from '../lease/nodes.js';
export type { DialectName } from '../store/dialect.js';
export { layoutGeometry, type LayoutGeometry } from './geometry.js';
export {
  LeaseInspector,
  type Lease,
  type LeaseFilter,
  type LeaseList,
  type Namespace,
  type Query,
} from './inspector.js';
