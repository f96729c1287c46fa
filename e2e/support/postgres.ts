import { execFile, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { appendFileSync, chownSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { scratchFolder } from './cli.ts';
import { freePort } from './free-port.ts';

/** PostgreSQL refuses to run as root. */
export function ordinaryUser() {
  if (process.getuid() !== 0) return undefined;
  const name = spawnSync('id', ['postgres']).status === 0 ? 'postgres' : 'nobody';
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(spawnSync('id', [flag, name], { encoding: 'utf8' }).stdout));
  return { uid, gid };
}

export async function query(url, sql) {
  const client = new pg.Client(url);
  await client.connect();
  return await client.query(sql).finally(() => client.end());
}

/** A throw-away cluster on a free loopback port. `programs` is the folder of initdb and pg_ctl. */
export async function startPostgres(programs, atEnd) {
  let removeFolder = null;
  const folder = scratchFolder((remove) => {
    removeFolder = remove;
  });
  const [data, log, passwordFile] = ['data', 'log', 'password'].map((name) => join(folder, name));
  const [user, password, port] = [ordinaryUser(), randomUUID(), await freePort()];
  const options = { ...user, cwd: folder, env: { PATH: process.env.PATH, LC_ALL: 'C', PGDATA: data } };
  const run = (program, ...args) => promisify(execFile)(join(programs, program), args, options);

  const start = () =>
    run('pg_ctl', 'start', '--wait', '--log', log).catch((cause) => {
      throw new Error(`PostgreSQL did not start: ${readFileSync(log, 'utf8')}`, { cause });
    });
  /** `immediate` is a crash: the next start has to recover. */
  const stop = (mode = 'fast') => run('pg_ctl', 'stop', '--wait', '--mode', mode);
  atEnd(async () => {
    if (existsSync(join(data, 'postmaster.pid'))) await stop('immediate');
    removeFolder();
  });

  writeFileSync(passwordFile, password);
  if (user) for (const path of [folder, passwordFile]) chownSync(path, user.uid, user.gid);
  await run('initdb', '--no-sync', '-E', 'UTF8', '-U', 'roulette', '-A', 'scram-sha-256', '--pwfile', passwordFile);
  const settings = ["listen_addresses = '127.0.0.1'", `port = ${port}`, "unix_socket_directories = ''"];
  appendFileSync(join(data, 'postgresql.conf'), `${settings.join('\n')}\n`);
  await start();

  const urlOf = (database) => `postgres://roulette:${password}@127.0.0.1:${port}/${database}`;
  let databases = 0;
  async function newDatabase(encoding = 'UTF8') {
    const name = `test_${++databases}`;
    await query(urlOf('postgres'), `CREATE DATABASE ${name} TEMPLATE template0 ENCODING '${encoding}'`);
    return urlOf(name);
  }
  return { start, stop, newDatabase };
}
