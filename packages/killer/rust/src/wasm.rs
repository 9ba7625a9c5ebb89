seedcore::grid_exports!(crate::Killer);
