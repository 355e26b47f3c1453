#pragma once

#include "decoder/schema/SchemaReader.h"

#include <QCoreApplication>
#include <QDialog>

#include <functional>
#include <utility>
#include <vector>

class QFormLayout;

namespace unspool {

/// Asks for the options that a schema's reader declares.
class OptionsForm : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(unspool::OptionsForm)

public:
    /// `schema` must take options.
    OptionsForm(const LoadedSchema& schema, const ReaderOptions& options, QWidget* parent = nullptr);

    ReaderOptions options() const;

private:
    using Values = ReaderOptions::Values;
    /// Gives what an option's boxes hold now.
    using Answer = std::function<Values()>;

    Answer addSize(const ReaderOption& option, const ReaderOptions& options);
    Answer addTexts(const ReaderOption& option, const Values& values, const OptionOffer& offer);
    Answer addFiles(const ReaderOption& option, const Values& values);
    void addTextBox(QWidget* column, const ReaderOption& option, const QString& text, const OptionOffer& offer);

    const SchemaReader& m_reader;
    QFormLayout* m_form;
    std::vector<std::pair<const ReaderOption*, Answer>> m_answers;
};

} // namespace unspool
