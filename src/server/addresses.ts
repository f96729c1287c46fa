import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';

const VIRTUAL =
  /docker|^br-|veth|vbox|virtualbox|vmnet|vmware|virbr|wsl|hyper-v|^u?tun|^tap|^wg|vpn|tailscale|^zt|ppp/i;
const WIRELESS = /^wl|wi-?fi|^en0$/i;

export function isLoopback(host: string): boolean {
  return /^(localhost|(::ffff:)?127(\.\d+){3}|\[?::1\]?)$/i.test(host);
}

function merit(name: string, address: string): number {
  let score = 0;
  if (VIRTUAL.test(name)) score -= 8;
  if (address.startsWith('169.254.')) score -= 4;
  if (WIRELESS.test(name)) score += 3;
  if (address.startsWith('192.168.')) score += 2;
  else if (/^(10\.|172\.(1[6-9]|2\d|3[01])\.)/.test(address)) score += 1;
  return score;
}

/** This computer's IPv4 addresses, from the likeliest to reach phones down to VPN and container ones. */
export function localAddresses(interfaces: NodeJS.Dict<NetworkInterfaceInfo[]> = networkInterfaces()): string[] {
  return Object.entries(interfaces)
    .flatMap(([name, infos = []]) =>
      infos
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map(({ address }) => ({ address, merit: merit(name, address) })),
    )
    .sort((a, b) => b.merit - a.merit)
    .map(({ address }) => address);
}

export function originOf(host: string, port: number): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}

export function isWildcard(host: string | undefined): host is undefined | '0.0.0.0' | '::' {
  return host === undefined || host === '0.0.0.0' || host === '::';
}

/** The origins to put in a QR code, best first. Never a loopback one: on a phone that means the phone. */
export function joinOrigins(host: string | undefined, port: number): string[] {
  const hosts = isWildcard(host) ? localAddresses() : [host].filter((each) => !isLoopback(each));
  return hosts.map((each) => originOf(each, port));
}
