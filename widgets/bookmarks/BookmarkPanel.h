#pragma once

#include "widgets/common/ListView.h"

#include <QCoreApplication>

namespace unspool {

struct Inspection;

class BookmarkPanel : public ListView {
    Q_DECLARE_TR_FUNCTIONS(unspool::BookmarkPanel)

public:
    explicit BookmarkPanel(Inspection& inspection, QWidget* parent = nullptr);

    /// Lets the user type a bookmark's note.
    void editNote(int position);
    void goTo(int position);

private:
    Inspection& m_inspection;
};

} // namespace unspool
