#pragma once

#include "app/document/QueryRunner.h"
#include "app/document/Reference.h"

#include <QStringList>

class QMenu;

namespace unspool {

class Desk;
class ReferencePanel;
class Workspace;
struct Inspection;

/// Keeps a second recording decoded as the document is, and the panel that compares the two answered.
class ReferenceController : public QObject {
    Q_OBJECT

public:
    ReferenceController(Document& document, Inspection& inspection, Workspace& workspace, Desk& desk, QMenu& menu,
                        QObject* parent);

    /// The parts of one recording. None closes it.
    void open(const QStringList& paths);
    /// Null until it is decoded under the document's plan.
    const std::shared_ptr<const Reference>& reference() const { return m_reference; }
    QString name() const;
    /// Those that the views are about now.
    Reference::Rows rows() const;
    /// Whether plots move its first time to the stream's.
    bool alignsStarts() const;
    /// Their statistics are compared.
    void setPlottedTerms(QStringList terms);

signals:
    /// Its recording or its alignment.
    void changed();

private:
    void addState(Workspace& workspace);
    void askToOpen();
    void decode();
    void setReference(std::shared_ptr<const Reference> reference);
    void compare();

    Document& m_document;
    Inspection& m_inspection;
    ReferencePanel* m_panel;
    QStringList m_paths;
    QStringList m_plotted;
    bool m_inSight = false;
    Reference::Source m_source; ///< Of the last decode that was started.
    std::shared_ptr<const Reference> m_reference;
    std::shared_ptr<const Reference> m_last; ///< It outlasts a schema edit, for what it has unwrapped.
    Worker m_decoder;
    QueryRunner m_runner;
};

} // namespace unspool
