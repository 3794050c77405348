import { holdAnchor } from './anchor.js';
import { mountBench } from './bench/view.js';
import { mountDesigner } from './ids/designer.js';
import { Inspector } from './ids/inspector.js';
import { watchLeases } from './leases/view.js';

const inspector = new Inspector();
mountDesigner((layout) => inspector.offerDesign(layout));
mountBench();
void watchLeases();
holdAnchor();
