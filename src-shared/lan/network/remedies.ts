import type { Finding } from './status'

type Remedy = NonNullable<Finding['remedy']>

export const everywhere = (text: string): Remedy => ({ windows: text, macos: text, linux: text })

const around = (before: string, remedy: Remedy, after: string): Remedy => ({
  windows: `${before} ${remedy.windows} ${after}`.trim(),
  macos: `${before} ${remedy.macos} ${after}`.trim(),
  linux: `${before} ${remedy.linux} ${after}`.trim(),
})

export const firewall = (port: number, protocol: 'udp' | 'tcp' = 'udp'): Remedy => ({
  windows:
    'In Windows Security > Firewall & network protection > Allow an app through firewall, tick Wumpus Noir (or Node.js, for the npm command) for the kind of network that you are on. A new one counts as Public.',
  macos:
    'In System Settings > Privacy & Security > Local Network, turn on Wumpus Noir (or your terminal). If the firewall is on, allow its incoming connections in Network > Firewall > Options.',
  linux: `Open the port in the firewall: "sudo ufw allow ${port}/${protocol}", or "sudo firewall-cmd --add-port=${port}/${protocol}".`,
})

export const theirFirewall = (port: number): Remedy =>
  around(
    'The fault is most likely on their machine: have them run the diagnostics there. If their system is the same as yours:',
    firewall(port),
    '',
  )

const vpn = (whose: string): Remedy =>
  everywhere(
    `A VPN on ${whose} machine is the usual cause: have it allow local network access, or disconnect it. Otherwise the access point keeps its clients apart.`,
  )
export const yourVpn = vpn('your')
export const theirVpn = vpn('their')

export const nobody = (port: number): Remedy =>
  around(
    'Check that the others have the game open, on the same network, group and port.',
    firewall(port),
    'Then disconnect any VPN, and try typing a player’s address. Guest and campus Wi-Fi often keep their clients apart; if that fails too, use a phone’s hotspot or a cable.',
  )

export const NO_NETWORK: Remedy = {
  windows: 'Join a Wi-Fi network or plug in a cable. "ipconfig" lists the adapters and their addresses.',
  macos: 'Join a Wi-Fi network or plug in a cable. "ifconfig" lists the adapters and their addresses.',
  linux: 'Join a Wi-Fi network or plug in a cable. "ip address" lists the adapters and their addresses.',
}

export const portTaken = (port: number): Remedy =>
  around(
    '',
    {
      windows: `"netstat -ano -p udp | findstr :${port}" names the process that has it; if none does, Windows has reserved the port.`,
      macos: `"sudo lsof -nP -iUDP:${port}" names the program that has it.`,
      linux: `"sudo ss -ulpn sport = :${port}" names the program that has it.`,
    },
    'Close that program, or have every player start with the same other --port.',
  )
