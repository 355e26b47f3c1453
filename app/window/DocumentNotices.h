#pragma once

#include "widgets/status/NoticeBar.h"

#include <QCoreApplication>
#include <QObject>

namespace unspool {

class Document;
class MainWindow;

/// Words what is wrong with the document, or missing from it, and offers the way on.
class DocumentNotices : public QObject {
    Q_DECLARE_TR_FUNCTIONS(unspool::DocumentNotices)

public:
    DocumentNotices(MainWindow& window, QObject* parent);

private:
    void update();
    Notice aboutStream() const;
    Notice aboutSchema() const;
    Notice aboutEdits() const;
    Notice aboutDecode() const;
    Notice aboutMatch() const;
    Notice::Remedy openStream() const;
    Notice::Remedy openSchema() const;

    MainWindow& m_window;
    Document& m_document;
};

} // namespace unspool
