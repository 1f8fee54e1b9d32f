import { readFileSync, rmSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import Sqlite from 'better-sqlite3';

/** Where the benchmark leaves the bytes that Vereda sent, in the working folder. */
export const PAGE_FILE = 'page.br';

/** Answers a GET with a page from memory, and a POST after one insert that is as durable as a lead's. */
export function bareSite(): RequestListener {
  const page = readFileSync(PAGE_FILE);
  const headers = { 'Content-Type': 'text/html', 'Content-Encoding': 'br', 'Content-Length': page.length };

  for (const suffix of ['', '-wal', '-shm']) rmSync(`bare.db${suffix}`, { force: true });
  const database = new Sqlite('bare.db');
  database.exec('pragma journal_mode = WAL; pragma synchronous = FULL; create table leads (form text)');
  const insert = database.prepare('insert into leads values (?)');

  return (request, response) => {
    if (request.method === 'GET') return void response.writeHead(200, headers).end(page);
    let form = '';
    request.setEncoding('utf8').on('data', (text: string) => (form += text));
    request.on('end', () => {
      insert.run(form);
      response.writeHead(201, { 'Content-Length': 0 }).end();
    });
  };
}
