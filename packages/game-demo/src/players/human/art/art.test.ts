import { expect, it } from 'vitest';
import { RESOURCES } from '../../../rules/resources';
import { content } from '../../../test-support/games';
import { newScreen } from '../../../test-support/screens';
import { creatureArt } from './creatures';
import { portraitOf } from './heraldry';
import { artifactLook } from './items';
import { paintArt } from './pen';
import { MINE_ART, siteArt, townArt } from './structures';

const { host } = newScreen({ width: 1, height: 1 });

function pixelsOf(art: string, tint = '#ff0000') {
  const ctx = host.createSurface(40, 40);
  paintArt(ctx, art, 0, 0, 40, tint);
  return Buffer.from(ctx.getImageData(0, 0, 40, 40).data).toString('base64');
}

it('has a drawing of its own for every creature, artifact, town, mine, site and hero class', () => {
  const drawings = [
    ...[...Object.keys(content.creatures), 'unknown'].map((id) => pixelsOf(creatureArt(id))),
    ...Object.keys(content.artifacts).map((id) => pixelsOf(...artifactLook(content, id))),
    ...Object.keys(content.factions).map((id) => pixelsOf(townArt(id))),
    ...RESOURCES.map((id) => pixelsOf(MINE_ART[id])),
    ...Object.keys(content.sites).map((id) => pixelsOf(siteArt(id))),
    ...[...Object.keys(content.classes), 'unknown'].map((id) => pixelsOf(portraitOf({ name: 'Ada', class: id }))),
  ];
  expect(new Set(drawings).size).toBe(drawings.length);
});

it('names a layer that it cannot read', () => {
  expect(() => pixelsOf('red M0 0')).toThrow('"red M0 0" is not a layer');
});
