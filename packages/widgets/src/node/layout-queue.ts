/** The nodes whose layout is out of date, by depth. */
export class LayoutQueue<Node extends { readonly depth: number }> {
  size = 0;
  /** Whether the layout pass is working through it. */
  running = false;
  readonly byDepth: Node[][] = [];

  add(node: Node): void {
    while (this.byDepth.length <= node.depth) this.byDepth.push([]);
    this.byDepth[node.depth]?.push(node);
    this.size++;
  }

  takeDepth(depth: number): Node[] {
    const nodes = this.byDepth[depth]?.splice(0) ?? [];
    this.size -= nodes.length;
    return nodes;
  }

  takeAll(): Node[] {
    this.size = 0;
    return this.byDepth.splice(0).flat();
  }
}
