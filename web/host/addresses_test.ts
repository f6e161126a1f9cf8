import assert from "node:assert/strict";
import { lanAddress, listeningUrl } from "./addresses.ts";

Deno.test("the LAN address is a private one on a real interface, if there is one", () => {
  for (
    const [interfaces, expected] of [
      ["lo=127.0.0.1, docker0=172.17.0.1, tun0=10.8.0.2, wlan0=192.168.1.5", "192.168.1.5"],
      ["br-3f2a=172.18.0.1, virbr0=192.168.122.1, br0=10.0.0.4", "10.0.0.4"],
      ["vEthernet (WSL)=172.20.0.1, Wi-Fi=172.31.0.9", "172.31.0.9"],
      ["utun3=10.1.1.1, bridge100=192.168.64.1, en0=fe80::1, en0=192.168.0.7", "192.168.0.7"],
      ["eth0=203.0.113.4, eth1=10.0.0.4", "10.0.0.4"],
      ["docker0=172.17.0.1, eth0=203.0.113.4", "203.0.113.4"],
      ["eth0=169.254.3.4, tailscale0=100.64.0.3", "100.64.0.3"],
      ["lo=127.0.0.1, lo=10.255.255.254, eth0=172.29.3.4", "172.29.3.4"],
      ["eth0=169.254.3.4", "169.254.3.4"],
      ["lo=127.0.0.1, lo=::1", undefined],
    ]
  ) {
    const list = interfaces.split(", ").map((it) => it.split("="))
      .map(([name, address]) => ({ name, address, family: /:/.test(address) ? "IPv6" : "IPv4" }));
    assert.equal(lanAddress(list), expected, interfaces);
  }
});

Deno.test("a server on every address is opened at the LAN address", () => {
  for (
    const [address, lan, expected] of [
      ["0.0.0.0", "192.168.1.5", "http://192.168.1.5:8000/"],
      ["::", "192.168.1.5", "http://192.168.1.5:8000/"],
      ["0.0.0.0", undefined, "http://127.0.0.1:8000/"],
      ["127.0.0.1", "192.168.1.5", "http://127.0.0.1:8000/"],
      ["10.0.0.4", "192.168.1.5", "http://10.0.0.4:8000/"],
      ["fd00::4", "192.168.1.5", "http://[fd00::4]:8000/"],
    ]
  ) assert.equal(listeningUrl(address, 8000, () => lan), expected);
});
