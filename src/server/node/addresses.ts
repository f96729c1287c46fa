import { BlockList } from 'node:net';
import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';
import ipaddr from 'ipaddr.js';

/** Adapters that lead to virtual machines, containers or a VPN, which no phone in the room is on. */
const VIRTUAL_NAME = new RegExp(
  [
    'vbox|virtualbox|vmnet|vmenet|vmware|virbr|^vnic|parallels|veth|wsl|hyper-v|^bridge\\d{3}|loopback',
    'docker|podman|^br-|^lx[cd]br|^incusbr|^mpqemubr|^cni|^flannel|^cali|^waydroid',
    '^u?tun|^tap|^wg|wireguard|vpn|tailscale|^zt|zerotier|^feth|hamachi|^ham\\d|nordlynx|mullvad|proton|warp',
    'ppp|^ipsec|^cscotun|^gpd',
  ].join('|'),
  'i',
);

/** Windows calls most adapters `Ethernet 2` or the like, so their maker's prefix has to tell. */
const VIRTUAL_MACS = [
  '0a:00:27', // VirtualBox, on the host
  '00:50:56:c0', // VMware, on the host
  '00:1c:42:00:00', // Parallels, on the host
  '00:ff', // TAP, for OpenVPN and others
  '00:05:9a:3c:7a', // Cisco AnyConnect
  '00:09:0f', // FortiClient
  '02:50:41', // GlobalProtect
  '7a:79', // Hamachi
  '00:00:00:00:00:00', // A tunnel has no hardware address
];

/** A real network may use these too, so they only count against an adapter that is not known to be wireless. */
const USUALLY_VIRTUAL = subnets(
  '192.168.56.0/24', // VirtualBox
  '192.168.99.0/24', // Docker Machine
  '192.168.64.0/24', // macOS's virtual machines
  '192.168.122.0/24', // libvirt
  '10.211.55.0/24', // Parallels
  '10.37.129.0/24', // Parallels
  '172.17.0.0/16', // Docker
  '10.8.0.0/24', // OpenVPN
  '100.64.0.0/10', // Tailscale
  '25.0.0.0/8', // Hamachi
  '26.0.0.0/8', // Radmin
);
/** No other device can reach these, whatever the adapter. */
const UNREACHABLE = subnets(
  '192.0.0.0/24', // What a computer calls itself on a hotspot that has only IPv6
  '198.18.0.0/15', // Proxies that pose as an adapter
  '127.0.0.0/8', // Loopback, which some VPNs put on an adapter of their own
  '0.0.0.0/8', // An adapter that has no address yet
  '224.0.0.0/3', // Multicast, and reserved
);
/** An adapter that no router has answered. */
const LINK_LOCAL = subnets('169.254.0.0/16');
const HOME = subnets('192.168.0.0/16');
const PRIVATE = subnets('10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16');
const WIRELESS_NAME = /^wl|wi-?fi|wireless|sans fil|^en0$/i;

function subnets(...ranges: string[]): BlockList {
  const list = new BlockList();
  for (const [network = '', bits] of ranges.map((range) => range.split('/'))) list.addSubnet(network, Number(bits));
  return list;
}

/** An IPv6 address may be in brackets, as a URL has it. */
export function isLoopback(host: string): boolean {
  const name = host.replace(/^\[|\]$/g, '').toLowerCase();
  return name === 'localhost' || (ipaddr.isValid(name) && ipaddr.process(name).range() === 'loopback');
}

function isVirtual(name: string, { mac, netmask }: NetworkInterfaceInfo): boolean {
  const hasNoNeighbours = netmask === '255.255.255.255';
  return hasNoNeighbours || VIRTUAL_NAME.test(name) || VIRTUAL_MACS.some((prefix) => mac.startsWith(prefix));
}

/** Penalties in order of weight: each outweighs all those after it. */
function merit(name: string, info: NetworkInterfaceInfo): number {
  const { address } = info;
  const signs = [
    !isVirtual(name, info),
    !LINK_LOCAL.check(address),
    WIRELESS_NAME.test(name),
    !USUALLY_VIRTUAL.check(address),
    // A computer that hosts a network takes its first address. On somebody else's, the router has it.
    !address.endsWith('.1'),
    PRIVATE.check(address),
    HOME.check(address),
  ];
  return signs.reduce((score, sign) => 2 * score + Number(sign), 0);
}

/** This computer's IPv4 addresses, from the likeliest to reach phones down to VPN and container ones. */
export function localAddresses(interfaces: NodeJS.Dict<NetworkInterfaceInfo[]> = networkInterfaces()): string[] {
  return Object.entries(interfaces)
    .flatMap(([name, infos = []]) =>
      infos
        .filter(({ address, family, internal }) => family === 'IPv4' && !internal && !UNREACHABLE.check(address))
        .map((info) => ({ address: info.address, merit: merit(name, info) })),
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
  const hosts = isWildcard(host)
    ? localAddresses()
    : [host].filter((each) => !isLoopback(each) && !UNREACHABLE.check(each));
  return hosts.map((each) => originOf(each, port));
}
