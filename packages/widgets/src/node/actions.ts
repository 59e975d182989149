/** The bits of `recActions`: which of its parent's cascades a widget receives. */
export const Actions = {
  /** None: the widget is neither drawn nor woken. */
  NO_ACTIONS: 0,
  /** `activate()`. */
  ACTIVATE: 1,
  /** `deactivate()`. Without it, a widget keeps listening when its parent stops. */
  DEACTIVATE: 2,
  /** `show(ctx)`. */
  UPDATE: 4,
  /** `showAll(ctx)`. Without it, a widget is not drawn and takes no room in a layout. */
  SHOWALL: 8,
  /** `moveBy` and `moveTo`. Without it, a widget stays where it is on the screen. */
  SHARE_POS: 16,
  /** All five, which is the default. */
  ALL_ACTIONS: 31,
} as const;

/** No bit of {@link Actions}. */
export const NO_ACTIONS: number = 0;
/** Every bit of {@link Actions}. */
export const ALL_ACTIONS: number = 31;
