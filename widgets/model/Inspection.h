#pragma once

#include "widgets/model/BookmarkModel.h"
#include "widgets/model/Presentation.h"
#include "widgets/model/SelectedRows.h"
#include "widgets/model/TermRequests.h"
#include "widgets/model/TermValues.h"
#include "widgets/model/ViewFilter.h"

namespace unspool {

/// What the panels share. They keep in step through it and know nothing of one another. GUI thread only.
/// The order matters: each hears of a new snapshot before those below it.
struct Inspection {
    PacketStore store;
    TermValues termValues{store};
    ViewFilter filter{store};
    Presentation presentation;
    Listing listing{store, filter, presentation};
    Selection selection{store};
    SelectedRows selectedRows{store, listing, selection};
    BookmarkModel bookmarks{store};
    TermRequests terms;
};

} // namespace unspool
