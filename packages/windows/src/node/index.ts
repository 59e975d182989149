/**
 * The headless host, for tests, servers and pictures.
 *
 * @module banneret/node
 */
export { NodeHost, type NodeHostOptions } from './node-host';
