export * from '../action.js';
