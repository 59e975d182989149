// `npm run gallery` draws every picture into docs/images/; `npm run gallery -- dark` only those with that in their name.
import { fileOf, PICTURES } from './pictures';

for (const [name, draw] of Object.entries(PICTURES)) {
  if (!name.includes(process.argv[2] ?? '')) continue;
  await draw().matchPicture(fileOf(name), { update: true });
  console.log(`docs/images/${name}.png`);
}
