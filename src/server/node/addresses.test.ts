import { expect, test } from 'vitest';
import { joinOrigins, localAddresses } from './addresses.ts';

const REAL_MAC = '3c:52:82:1a:2b:3c';
const at = (address, more = {}) => [
  { address, family: 'IPv4', internal: false, mac: REAL_MAC, netmask: '255.255.255.0', ...more },
];

test('the Wi-Fi address comes before VPN and container ones, and loopback never does', () => {
  const interfaces = {
    lo: at('127.0.0.1', { internal: true }),
    docker0: at('172.17.0.1'),
    'vEthernet (WSL)': at('192.168.80.1'),
    eth0: at('169.254.3.3'),
    eth1: at('192.168.1.20'),
    wlan0: at('10.0.0.7'),
  };
  expect(localAddresses(interfaces)).toEqual(['10.0.0.7', '192.168.1.20', '169.254.3.3', '192.168.80.1', '172.17.0.1']);
});

test.each([
  ['VirtualBox on Windows', 'Ethernet 2', at('192.168.56.1', { mac: '0a:00:27:00:00:0c' })],
  ['VirtualBox, by its maker alone', 'Ethernet 3', at('192.168.7.5', { mac: '0a:00:27:00:00:11' })],
  ['VirtualBox, by its range alone', 'Ethernet 2', at('192.168.56.2')],
  ['VMware, renamed', 'Ethernet 4', at('192.168.183.2', { mac: '00:50:56:c0:00:08' })],
  ['a Mac’s virtual machines', 'bridge100', at('192.168.205.2')],
  ['LXD', 'lxdbr0', at('192.168.33.2')],
  ['an unknown host of machines', 'Ethernet 5', at('192.168.200.1')],
  ['OpenVPN on Windows', 'Connexion au réseau local', at('192.168.255.6', { mac: '00:ff:5a:12:34:56' })],
  ['AnyConnect', 'Ethernet 2', at('192.168.150.9', { mac: '00:05:9a:3c:7a:00' })],
  ['WireGuard, under its owner’s name', 'maison', at('192.168.27.65', { mac: '00:00:00:00:00:00' })],
  ['a VPN with one address', 'Bureau', at('192.168.9.14', { netmask: '255.255.255.255' })],
  ['a Mac’s VPN', 'utun4', at('192.168.3.2')],
  ['a Wi-Fi that no router answered', 'Wi-Fi', at('169.254.10.4')],
])('a wired address comes before %s', (_kind, name, other) => {
  for (const wired of ['192.168.1.20', '10.12.0.34', '172.20.10.2', '129.104.3.9']) {
    expect(localAddresses({ [name]: other, Ethernet: at(wired) })).toEqual([wired, other[0].address]);
  }
});

test.each([
  ['a Wi-Fi in a range that Docker also uses', { Ethernet: at('10.0.0.7'), 'Wi-Fi': at('172.17.4.9') }, '172.17.4.9'],
  ['a school’s wire in that range', { docker0: at('172.18.0.1'), eth0: at('172.17.4.9') }, '172.17.4.9'],
  [
    'Hyper-V’s switch to the real network',
    { 'vEthernet (WSL)': at('192.168.80.1'), 'vEthernet (Externe)': at('10.0.0.7') },
    '10.0.0.7',
  ],
  [
    'the adapter of a virtual machine that the server runs in',
    { docker0: at('172.17.0.1'), ens33: at('10.0.0.7', { mac: '00:50:56:8a:11:22' }) },
    '10.0.0.7',
  ],
])('%s still comes first', (_kind, interfaces, first) => {
  expect(localAddresses(interfaces)[0]).toBe(first);
});

test.each(['192.0.0.2', '192.0.0.4', '198.18.0.1', '127.0.2.2', '0.0.0.1', '240.0.0.2'])(
  '%s, which no phone can reach, is never offered',
  (address) => {
    expect(localAddresses({ en0: at(address) })).toEqual([]);
    expect(localAddresses({ en0: at(address), en5: at('10.0.0.7') })).toEqual(['10.0.0.7']);
    expect(joinOrigins(address, 8080)).toEqual([]);
  },
);

test('a chosen host is offered, as an address or a name', () => {
  expect(['192.168.0.2', 'fd00::2', 'salle.local'].flatMap((host) => joinOrigins(host, 8080))).toEqual([
    'http://192.168.0.2:8080',
    'http://[fd00::2]:8080',
    'http://salle.local:8080',
  ]);
});
