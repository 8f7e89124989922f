#pragma once

#include "core/library/models.h"

#include <QFrame>

class QHBoxLayout;
class QLabel;
class QListWidget;

namespace copydesk {

/// "Version 3", or what the model that needs no training is called.
QString titleOf(const ModelVersion &version);
QString nameOf(ModelKind kind);

/// The versions of one kind of model, and the buttons that train another.
class VersionsCard : public QFrame
{
    Q_OBJECT

public:
    /// Its list is named "KINDVersions", and its line of status "KINDStatus".
    explicit VersionsCard(ModelKind kind, QWidget *parent = nullptr);

    /// The link, at the right, brings in what the buttons learn from.
    void addButtons(const QList<QWidget *> &buttons, QWidget *link);
    void setStatus(const QString &status);
    /// Shows those of its kind, and emits nothing. `chosen` may be of another kind.
    void setVersions(const std::vector<ModelVersion> &versions, const ModelVersion &chosen);

Q_SIGNALS:
    void versionChosen(copydesk::ModelKind kind, qint64 key);

private:
    ModelKind m_kind;
    QLabel *m_status;
    QListWidget *m_list;
    QHBoxLayout *m_buttons;
};

} // namespace copydesk
