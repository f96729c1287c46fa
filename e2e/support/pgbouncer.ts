import { execFileSync, spawn } from 'node:child_process';
import { chownSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './cli.ts';
import { freePort } from './free-port.ts';
import { ordinaryUser } from './postgres.ts';

const NEW_CERTIFICATE = `req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out certificate.pem
  -subj /CN=localhost -addext subjectAltName=DNS:localhost`;

/** PgBouncer in session mode before a database, on a free loopback port, with a self-signed certificate. */
export async function startPgBouncer(program, databaseUrl, atEnd) {
  const [folder, user, port] = [scratchFolder(atEnd), ordinaryUser(), await freePort()];
  const database = new URL(databaseUrl);
  if (user) chownSync(folder, user.uid, user.gid);
  execFileSync('openssl', NEW_CERTIFICATE.split(/\s+/), { ...user, cwd: folder, stdio: 'ignore' });
  writeFileSync(join(folder, 'users'), `"${database.username}" "${database.password}"\n`);
  const settings = [
    '[databases]',
    `* = host=127.0.0.1 port=${database.port}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'pool_mode = session',
    'auth_type = scram-sha-256',
    'auth_file = users',
    'client_tls_sslmode = require',
    'client_tls_key_file = key.pem',
    'client_tls_cert_file = certificate.pem',
  ];
  writeFileSync(join(folder, 'pgbouncer.ini'), `${settings.join('\n')}\n`);

  const child = spawn(program, ['pgbouncer.ini'], { ...user, cwd: folder });
  atEnd(() => void child.kill('SIGKILL'));
  let log = '';
  await new Promise((resolve, reject) => {
    child.stderr.on('data', (data) => {
      log += data;
      if (log.includes('process up')) resolve();
    });
    child.on('exit', () => reject(new Error(`PgBouncer stopped: ${log}`)));
  });
  const url = Object.assign(database, { hostname: 'localhost', port }).href;
  return { url, certificate: join(folder, 'certificate.pem') };
}
