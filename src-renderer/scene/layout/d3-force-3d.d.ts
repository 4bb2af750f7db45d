// The package ships no types. These cover the part that is used.
declare module 'd3-force-3d' {
  export interface Body {
    x: number
    y: number
    z?: number
  }
  interface LinkForce<Link> {
    distance(distance: (link: Link) => number): this
    strength(strength: (link: Link) => number): this
  }
  interface Simulation {
    force(name: string, force: object): this

    stop(): this
    tick(times: number): this
  }
  export function forceSimulation(bodies: Partial<Body>[], dimensions: number): Simulation
  export function forceLink<Link extends { source: number; target: number }>(links: Link[]): LinkForce<Link>
  export function forceCenter(): object
}
