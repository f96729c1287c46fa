/** Makes `count` things, `atOnce` at a time. */
export async function inTurns<Item>(
  count: number,
  atOnce: number,
  make: (index: number) => Promise<Item>,
): Promise<Item[]> {
  const items: Item[] = [];
  let next = 0;
  const work = async (): Promise<void> => {
    for (let index = next++; index < count; index = next++) items[index] = await make(index);
  };
  await Promise.all(Array.from({ length: atOnce }, work));
  return items;
}
