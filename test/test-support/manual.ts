import { pagesOf } from '../../scripts/samples';

/** Every page of the manual, the README first. */
export const PAGES = pagesOf('.');
