/** One mysqld with its data, wherever it runs. */
export interface Instance {
  /** Where other instances reach it. */
  address: { host: string; port: number };
  pid(): number | undefined;
  start(): Promise<void>;
  /** What it printed, once it is no longer running. */
  failure(): string | undefined;
  end(signal: 'SIGTERM' | 'SIGKILL'): Promise<unknown>;
  remove(): Promise<void>;
}

export interface InstanceSettings {
  port: number;
  flags: string[];
  durable: boolean;
}
