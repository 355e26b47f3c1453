#pragma once

#include "widgets/model/BookmarkModel.h"
#include "widgets/model/Presentation.h"
#include "widgets/model/Selection.h"
#include "widgets/model/TermRequests.h"
#include "widgets/model/ViewFilter.h"

namespace unspool {

/// What the panels share. They keep in step through it and know nothing of one another. GUI thread only.
struct Inspection {
    PacketStore store;
    ViewFilter filter{store};
    Selection selection{store};
    Presentation presentation;
    BookmarkModel bookmarks{store};
    TermRequests terms;
};

} // namespace unspool
