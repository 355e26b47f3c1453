#pragma once

#include "decoder/schema/SchemaReader.h"

#include <QDialog>
#include <QTimer>

#include <functional>
#include <utility>
#include <vector>

class QComboBox;
class QFormLayout;
class QLabel;

namespace unspool {

/// Asks for the options that a schema's reader declares, and shows what comes of them.
class OptionsForm : public QDialog {
    Q_OBJECT

public:
    /// `schema` must take options.
    OptionsForm(const LoadedSchema& schema, const ReaderOptions& options, QWidget* parent = nullptr);

    ReaderOptions options() const;
    /// What the answers that were last tried gave. Its offers replace the earlier ones.
    void showResult(const LoadedSchema& schema);

signals:
    /// After a pause in typing. A half-typed name of a program is never among them: those wait for Apply.
    void tried(const unspool::ReaderOptions& options);

private:
    using Values = ReaderOptions::Values;
    /// Gives what an option's boxes hold now.
    using Answer = std::function<Values()>;

    struct Choices {
        QComboBox* box;
        const ReaderOption* option;
        bool areKeys;
    };

    Answer addSize(const ReaderOption& option, const ReaderOptions& options);
    Answer addTexts(const ReaderOption& option, const Values& values);
    Answer addFiles(const ReaderOption& option, const Values& values);
    void addTextRow(QWidget* column, const ReaderOption& option, const QString& text);
    QComboBox* addBox(QWidget* column, const ReaderOption& option, const QString& text, bool isKey);
    void offer(const Choices& choices);
    void noteChange();
    void tryAnswers(bool mayChoosePrograms);

    const SchemaReader& m_reader;
    QFormLayout* m_form;
    QLabel* m_result;
    std::vector<std::pair<const ReaderOption*, Answer>> m_answers;
    std::vector<Choices> m_choices;
    std::map<std::string, OptionOffer> m_offers;
    ReaderOptions m_tried;
    QTimer m_typingPause;
};

} // namespace unspool
