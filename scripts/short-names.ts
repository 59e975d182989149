/**
 * Internal members that the build shortens. A user's minifier cannot know that they are private, and they would cost the
 * smallest page a kilobyte. The source maps have their real names, and a test checks that each is safe to rename.
 */
export const SHORTENED: readonly string[] = `
  ANYWHERE BOUNDED BOX addAll afterLayout age animated areas backdrop backdropDamage backend baselineIn beforePress
  begin beginEvent beginFrame beginRun behind block boxChanged boxEdges boxHolds bucketIds bucketStarts budget byDepth
  callOverride captor captures cellAcross cellDown changes childWidgets childrenNear childrenOf chooseHitTest cleanups
  clipped clipper commit compose composer contact coverCells createBackdrop damage depth distorted dragging
  eachChild eachInTree element enclosesOwn enclosesTree endRun entered event extentOf extents extras fallback
  familySuffix faults feedback fileUnder fillBox flags focusWish follow followFocus forgotten front gather greyed guard
  hasAnchors hears heldKeys hideTooltip hints hitTest holder hotkey hoverReported indexSlot insets isClippedAt isEmpty isFlat isTouch
  isTyping isWithin keepPlace keepWindows keySent lastAt layer layers layout layoutHeight layoutWidth levelScales
  lineHeightAt listenersOf lists localize mask maskWhenVisible mayHave measurements merged method methods mirrored
  moved needExtras newest nodes onModeChange onPress onRemove onSceneChange onScreenUse origin orphaned outdate
  overlayRaisedAt owe ownTokens paintChild paintChildren paintOrder paintOwn paintTree paintUntransformed
  painter painting passes pausedDrag pending place pointers poll popup prepare project projectPaint raise readBindings
  receiver recover recoveries redrawn relay releaseAll reorder repaintAfter report reset resets restart rethrow reveals
  ringed root scene screen scrolls sent serve services setFlag settleFocus onPixels snapshot space
  stackOrder stamp stampIn stampLimit stamps stopRepeating strayed strokeBox surfaces swallows take takeAll takeDepth takeFrom
  taken taker takesPointer tasks themeOverrides tookButton touchesBox touchesOwn touchesTree treeTop unfile
  boxOnScreen seenFrom standIn styleFor
  unhandled waiting walk walkAll walked watch watcher wheelHolder withhold wouldPan
  alive allocate allowed areStartOf backendOf batch batchAt changedAt conditions contextCanvas createPage deletePage
  density descendants drawQuads forgetText magnification ofSize onDelete ownChanged paintIn2D paintedAt pixelsOver
  planFor refused resetAt resized scratchAt setSource sideLimit sprites strips strokes texels tiedToPlace tiles
  toUnits treeChanged unitOf unprojectBox upload usedAt
  childOrigin ownOffset addedPoses animationRuns boundOptions nodeTransform nodeWatchers
`
  .trim()
  .split(/\s+/);
