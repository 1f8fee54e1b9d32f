/** In a thread of its own, since a few kilobytes of xlsx can ask for billions of cells. */
import { parentPort, workerData } from 'node:worker_threads';
import readXlsxFile from 'read-excel-file/universal';

const { bytes, maxCells } = workerData as { bytes: Uint8Array; maxCells: number };
const tabs = await readXlsxFile(bytes);
const cells = tabs.reduce((sum, { data }) => sum + data.length * (data[0]?.length ?? 0), 0);
parentPort?.postMessage(cells > maxCells ? undefined : tabs);
