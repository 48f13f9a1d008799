export async function buildListings() {}
