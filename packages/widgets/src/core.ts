// All that is public below the controls. The stock controls import from here, and so use nothing that a user cannot.
export * from '@banneret/dispatch';
export * from './foundation';
export * from './kit';
