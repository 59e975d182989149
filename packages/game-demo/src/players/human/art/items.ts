import type { ArtifactSlot, Content } from '../../../rules/content';
import { entry } from '../../../rules/lookup';
import type { Resource } from '../../../rules/resources';
import type { Art } from './pen';

export const RESOURCE_ART: Record<Resource, Art> = {
  gold: `
    #c8922a E34 74 24 11E66 70 24 11
    #f6cd52 E34 67 24 11
    #f6cd52 E66 62 24 11
    #e0ad38 E48 44 22 22
    #ffe68c! E48 44 15 15
    #c8922a! P48 33 55 44 48 55 41 44`,
  wood: `
    #7a4f2a P24 56 62 38 90 58 66 84
    #8f5f33 P34 36 66 20 82 42 54 58
    #e2b877 E28 70 15 15
    #e2b877 E59 72 15 15
    #ecc78a E43 46 15 15
    #a87a42/2! E28 70 7 7E59 72 7 7E43 46 7 7`,
  ore: `
    #7f8a96 P24 60 34 26 58 18 76 42 70 70
    #b3bdc7! P35 28 57 20 54 44 28 56
    #66717d P8 78 18 56 40 54 52 72 42 86 18 86
    #8f9aa6 P52 80 60 58 80 54 92 74 82 86 60 86
    #d5dde4! P62 60 79 56 72 70`,
};

export const CHEST: Art = `
  #00000038! E50 84 38 8
  #8f5a2a R18 50 64 32
  #a86e36 M18 52Q16 26 34 26L66 26Q84 26 82 52Z
  #e3b94d R27 27 6 55R67 27 6 55R44 46 12 15
  #231a14! E50 54 2 3`;

/** What goes in each slot. The tint tells the artifacts of one slot apart. */
export const SLOT_ART: Record<ArtifactSlot, Art> = {
  head: `$ M24 58Q22 18 50 18Q78 18 76 58L92 70Q50 84 8 70Z
    #e3b94d R24 52 52 7E50 15 5 5
    #ffffff70/4! M34 44Q35 30 46 27`,
  neck: `#e3b94d/3 M22 12Q20 48 50 56Q80 48 78 12
    $ P50 50 68 68 50 92 32 68
    #ffffff80! P50 56 50 70 38 68`,
  body: `$ M36 14Q50 26 64 14L90 30L80 48L71 43L75 88L25 88L29 43L20 48L10 30Z
    #e3b94d R28 60 44 7
    #00000040/2! M50 24L50 58`,
  weapon: `$ P88 10 85 28 42 68 32 58 72 14
    #ffffff90/2! M84 15L40 60
    #8a6236/7 M34 66L17 83
    #e3b94d/6 M24 52L48 76`,
  shield: `$ M16 18Q36 20 50 9Q64 20 84 18Q88 70 50 92Q12 70 16 18Z
    #ffffff38! M20 22Q38 24 50 14L50 87Q17 68 20 22Z
    #e3b94d E50 46 10 10`,
  feet: `$ M28 18L60 18L59 58Q88 64 88 84L24 84Q30 56 28 18Z
    #e3b94d R25 13 38 11
    #3b2a1e R23 82 66 6`,
};

/** An artifact's drawing and tint. */
export function artifactLook(content: Content, id: string): [Art, string] {
  const { slot } = entry(content.artifacts, id);
  const rivals = Object.keys(content.artifacts).filter((other) => content.artifacts[other]?.slot === slot);
  const tints = {
    head: '#b9c2cb',
    neck: '#58c4a8',
    body: '#5f8a7a',
    weapon: '#cfd6dd',
    shield: '#a8703a',
    feet: '#96602f',
  };
  return [SLOT_ART[slot], [tints[slot], '#c9563e', '#7f6fd0'][rivals.indexOf(id) % 3] ?? tints[slot]];
}
