/** The player's store, for a command that has no screen. */
import { freeingSpace } from "../app/files/free_space.ts";
import { adoptOldSaves } from "../app/files/old_saves.ts";
import type { Store } from "../app/files/store.ts";
import { dataFolder, folderStorage } from "../disk/data_folder.ts";
import { complain } from "./main.ts";

export function openStore(): Store {
  const ports = { storage: folderStorage(dataFolder()), time: Date.now };
  const store = {
    ports: { ...ports, storage: freeingSpace(ports, complain) },
    unstored: new Map(),
  };
  adoptOldSaves(store);
  return store;
}
