#include "app/plots/PlotSaver.h"

#include "app/document/Document.h"
#include "app/document/Failure.h"
#include "decoder/platform/OutputFile.h"
#include "widgets/common/Wording.h"
#include "widgets/plots/PlotPanel.h"

#include <QBuffer>
#include <QFileDialog>

namespace unspool {

bool PlotSaver::save(const QString& path) const
{
    const Message failure = failureOf([&] {
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        const QString suffix = QFileInfo(path).suffix().toLower();
        if (suffix == "png")
            panel.picture(caption).save(&buffer, "PNG");
        else if (suffix == "pdf")
            panel.writePdf(buffer, caption);
        else
            throw Error(Message(UNSPOOL_TEXT("PlotController", "End the file's name with .png or .pdf.")));
        OutputFile output(QFile::encodeName(path).toStdString(), document.inputs());
        output.write(std::string_view(buffer.data().constData(), buffer.size()));
        output.commit();
    });
    panel.setError(translated(failure));
    return failure.empty();
}

void PlotSaver::ask() const
{
    QFileDialog dialog(&panel, tr("Save the Plots"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters({tr("PNG picture (*.png)"), tr("PDF document (*.pdf)")});
    dialog.setDefaultSuffix("png");
    dialog.selectFile("plot");
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&](const QString& filter) { dialog.setDefaultSuffix(filter.contains("*.pdf") ? "pdf" : "png"); });
    if (dialog.exec() == QDialog::Accepted)
        save(dialog.selectedFiles().front());
}

} // namespace unspool
