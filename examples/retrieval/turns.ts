/** The conversation that the host examples play. */
export const TURNS = ['How much does the Coda blender cost?', 'How do I clean it?'];
