import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { httpClient } from '../../src/server/testing/http-client.ts';
import { scratchFolder } from './cli.ts';
import { freePort } from './free-port.ts';

const SITE = readFileSync(new URL('../../deploy/nginx.conf', import.meta.url), 'utf8');

/** Stands for the system's own main file. The header lets a test see which servers were tried. */
const MAIN = `daemon off; master_process off; pid nginx.pid; error_log stderr;
events {}
http {
  access_log off;
  ${['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`).join(' ')}
  add_header X-Tried $upstream_addr always;
  include site.conf;
}`;

/** Runs deploy/nginx.conf in front of two servers, with only its addresses changed. */
export async function startNginx(program, servers, atEnd) {
  const [folder, port] = [scratchFolder(atEnd), await freePort()];
  const addresses = {
    'listen 80': `listen 127.0.0.1:${port}`,
    'roulette-1:3636': `127.0.0.1:${servers[0].port}`,
    'roulette-2:3636': `127.0.0.1:${servers[1].port}`,
  };
  let site = SITE;
  for (const [theirs, ours] of Object.entries(addresses)) {
    assert.ok(site.includes(theirs), `deploy/nginx.conf has no "${theirs}"`);
    site = site.replace(theirs, ours);
  }
  writeFileSync(join(folder, 'site.conf'), site);
  writeFileSync(join(folder, 'nginx.conf'), MAIN);

  const child = spawn(program, ['-p', folder, '-c', join(folder, 'nginx.conf')]);
  const exited = once(child, 'close');
  atEnd(() => child.kill() && exited);
  let output = '';
  child.stderr.on('data', (data) => {
    output += data;
  });

  const client = httpClient(`http://127.0.0.1:${port}`);
  while (!(await fetch(`${client.origin}/healthz`).catch(() => null))) {
    assert.equal(child.exitCode, null, `nginx stopped: ${output}`);
    await wait(25);
  }
  return {
    ...client,
    async serverOf(code) {
      const tried = (await client.call('GET', `/api/tables/${code}`)).headers.get('X-Tried');
      return servers.find((server) => tried.endsWith(`:${server.port}`));
    },
  };
}
