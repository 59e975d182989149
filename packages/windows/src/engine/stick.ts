/** How far the left stick of the gamepad that is tilted most leans, from -1 to 1 each way. A page has one set of gamepads. */
export const stick: { x: number; y: number } = { x: 0, y: 0 };
