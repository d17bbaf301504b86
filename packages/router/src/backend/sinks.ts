import { type Column, Deframer, Header, isEof, parseColumn } from '../protocol/index.ts';

/** Where a response's packets go: a client's wire, most often. */
export interface Sink {
  sequence: number;
  /** False asks for a pause until `drained`. */
  write(packets: Buffer): boolean;
  drained(): Promise<void>;
}

/** Holds a sink back while the place that it writes to is full. */
export interface Pace {
  /** Called after each batch of messages. */
  flush(): boolean;
  drained(): Promise<void>;
}

export function messageSink(onMessage: (payload: Buffer) => void, pace?: Pace): Sink {
  const deframer = new Deframer(Infinity);
  return {
    sequence: 0,
    write(packets) {
      deframer.push(packets);
      for (let message = deframer.next(); message; message = deframer.next()) onMessage(message);
      return pace?.flush() ?? true;
    },
    drained: async () => pace?.drained(),
  };
}

export interface ResultReader {
  onColumns(columns: Column[]): void;
  onRow(payload: Buffer): void;
}

/** Takes one result apart. */
export function resultSink(reader: ResultReader, pace?: Pace): Sink {
  let part: 'count' | 'columns' | 'rows' = 'count';
  const columns: Column[] = [];
  return messageSink((payload) => {
    if (part === 'count') part = payload[0] === Header.ok ? 'count' : 'columns';
    else if (!isEof(payload)) {
      if (part === 'rows') reader.onRow(payload);
      else columns.push(parseColumn(payload));
    } else if (part === 'columns') {
      part = 'rows';
      reader.onColumns(columns);
    }
  }, pace);
}
