#pragma once

#include <QCoreApplication>

class QAction;
class QMenu;
class QStatusBar;

namespace unspool {

class Document;
class ElementDialog;
class RasterView;
class ReadoutPanel;
class SchemaController;
struct Inspection;

/// Make This an Element: writes the selection into the open schema, or starts a schema with it.
class ElementMaker : public QObject {
    Q_DECLARE_TR_FUNCTIONS(unspool::ElementMaker)

public:
    ElementMaker(Document& document, Inspection& inspection, SchemaController& schema, ReadoutPanel& readout,
                 const RasterView& raster, QMenu& editMenu, QStatusBar& status, QObject* parent);

private:
    void ask();
    // These return why not.
    QString obstacle() const;
    QString extendSchema(const ElementDialog& answers);
    QString startSchema(const ElementDialog& answers, bool byUnit);

    Document& m_document;
    Inspection& m_inspection;
    SchemaController& m_schema;
    ReadoutPanel& m_readout;
    const RasterView& m_raster;
    QStatusBar& m_status;
};

} // namespace unspool
