/** Makes a real database fail now and then, in each of the ways that one can. */
export function injectFaults(database, random, tally) {
  const { adapter } = database.engine;
  const faults = { on: true, struck: 0 };
  const strikes = (chance, kind) => {
    const struck = faults.on && random() < chance;
    if (!struck) return false;
    tally[kind]++;
    faults.struck++;
    return true;
  };
  const [get, getMany, setMany] = [adapter.get, adapter.getMany, adapter.setMany].map((method) => method.bind(adapter));
  const reading = (read) => async (keys) => {
    if (strikes(0.1, 'failedReads')) throw new Error('disk I/O error');
    return read(keys);
  };
  adapter.get = reading(get);
  adapter.getMany = reading(getMany);
  adapter.setMany = async (rows) => {
    if (strikes(0.03, 'failedWrites'))
      throw Object.assign(new Error('database or disk is full'), { code: 'SQLITE_FULL' });
    const stored = await setMany(rows);
    if (strikes(0.03, 'lostAcknowledgements')) throw new Error('connection reset');
    return stored;
  };
  return faults;
}
