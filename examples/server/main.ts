import type { AddressInfo } from 'node:net';
import { serveExamples } from './example-server';

const port = process.env.PORT ?? '8137';
try {
  const server = await serveExamples(process.cwd(), Number(port));
  console.log(`The examples are at http://127.0.0.1:${(server.address() as AddressInfo).port}/ (Ctrl+C stops).`);
} catch (error) {
  console.error(`Cannot serve on port ${port}: ${(error as Error).message}\nSet PORT to a free port.`);
  process.exitCode = 1;
}
