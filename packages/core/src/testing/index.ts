export { createTestIds, type TestIds, type TestIdsOptions } from './test-ids.js';
