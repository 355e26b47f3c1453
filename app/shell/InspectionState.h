#pragma once

#include "app/shell/Workspace.h"

namespace unspool {

class BookmarkModel;
class Presentation;

/// The columns, encodings, filter and sort, as a project holds them.
Workspace::State stateOf(Presentation& presentation);
Workspace::State stateOf(BookmarkModel& bookmarks);

} // namespace unspool
