#pragma once

#include "itemnode.h"

/// Keeps the core's tree equal to the item tree. Only our own items and their ancestors have nodes,
/// so stock items cost nothing.
namespace touchstage::mirror {

/// Null if the item has none.
Node *nodeOf(QQuickItem *item);
/// The innermost StageWindow that the item is or is in. Null is in none.
QQuickItem *windowAround(QQuickItem *item);
/// Whether the item is in a StageWindow that the other is not in.
bool isInWindowWithout(QQuickItem *item, const QQuickItem *other);
/// The item's node, made if need be, which it then keeps for as long as it lives.
Node &pin(QQuickItem *item);
/// Ends the tree at this item, which stands for a scene's root. Null takes that back.
void setRoot(QQuickItem *item, Node *root);
/// Makes the node a child of the node of its item's parent.
void relink(ItemReader &reader);
/// Takes a node out for good, along with the nodes that were there only for its sake.
void unlink(Node &node);

/// Has the scene look at who is beneath its modals, after the item's z has changed.
void review(QQuickItem *item);
/// Has the nodes of the item and its descendants refitted.
void invalidate(QQuickItem *item);

} // namespace touchstage::mirror
