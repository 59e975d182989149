import { Slot, type SlotOptions } from 'banneret';

/** A slot that stands for a place in the game. A drop asks `onMove` to move what is at another such place here. */
export class PlacedSlot<Item, Place> extends Slot<Item> {
  readonly place: Place;

  constructor(place: Place, onMove: (from: Place) => void, options: SlotOptions<Item>) {
    super({ ...options, tapToPick: true, onDrop: (_, from) => from instanceof PlacedSlot && onMove(from.place) });
    this.place = place;
  }
}
