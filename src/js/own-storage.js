// In the page of a site that has a name of its own, ahead of the loader. One owner's sites share a
// store, so this one puts its path before its keys. It starts with a copy of what they shared.
(() => {
  const prefix = location.pathname.replace(/[^/]*$/, "");
  const COPIED = `${prefix}hangman.copied`;

  /** @param {Storage} store */
  function copyShared(store) {
    const keys = Object.keys(store).filter((key) => /^hangman\.v\d+\./.test(key));
    try {
      for (const key of keys) store.setItem(prefix + key, store.getItem(key) ?? "");
      store.setItem(COPIED, "yes");
    } catch (error) {
      for (const key of keys) store.removeItem(prefix + key);
      throw error;
    }
  }

  try {
    if (!localStorage.getItem(COPIED)) [sessionStorage, localStorage].forEach(copyShared);
    document.head.append(Object.assign(document.createElement("meta"), { name: "storage-prefix", content: prefix }));
  } catch {
    // With no room for a copy, sharing on is the only way to keep the record whole.
  }
})();
