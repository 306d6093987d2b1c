#include "wizard/pages/AcceleratorPage.h"

namespace tfw {

AcceleratorPage::AcceleratorPage(ProfileModel* model)
    : FormPage(model, tr("Accelerator"), tr("Should the result compute on a GPU?"))
{
    addFieldsOf(Page::Accelerator);
    addField(key::compiler.id());
}

bool AcceleratorPage::isRelevant() const
{
    return setup().applies(key::accelerator);
}

bool AcceleratorPage::shows(const OptionField& field) const
{
    if (field.option().id == key::compiler.id()) // here it is nvcc's host compiler
        return setup().uses(Accelerator::Cuda) && setup().usesLocalCompiler();
    return FormPage::shows(field);
}

} // namespace tfw
