#pragma once

#include "decoder/schema/SchemaLoader.h"

#include <QCoreApplication>
#include <QDialog>

class QComboBox;
class QListWidget;
class QSpinBox;

namespace unspool {

/// Asks for what an XTCE file leaves unsaid.
class XtceForm : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(unspool::XtceForm)

public:
    XtceForm(const XtceOptions& options, const std::vector<std::string>& rootCandidates, QWidget* parent = nullptr);

    XtceOptions options() const;

private:
    QLayout* makeFileList();

    QComboBox* m_framing;
    QSpinBox* m_length;
    QSpinBox* m_prefix;
    QComboBox* m_root;
    QListWidget* m_files;
};

} // namespace unspool
