#pragma once

#include "widgets/model/BookmarkModel.h"
#include "widgets/model/Presentation.h"
#include "widgets/model/Selection.h"

namespace unspool {

/// What the panels share. They keep in step through it and know nothing of one another. GUI thread only.
struct Inspection {
    PacketStore store;
    Selection selection{store};
    Presentation presentation;
    BookmarkModel bookmarks{store};
};

} // namespace unspool
