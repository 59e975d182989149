// Serves the gallery and its screens with Vite, so that the inspector writes its edits to these examples.
import banneret from 'banneret/vite';
import { createServer } from 'vite';

const server = await createServer({
  root: 'examples',
  cacheDir: '../node_modules/.vite',
  plugins: [banneret()],
  resolve: { tsconfigPaths: true },
  oxc: { target: 'es2022' },
  optimizeDeps: { noDiscovery: true },
  server: { host: '127.0.0.1', port: Number(process.env.PORT ?? 8138) },
});
await server.listen();
console.log(`The gallery is at ${server.resolvedUrls?.local[0]}gallery/ (Ctrl+C stops).`);
