import type { ReactNode } from 'react';
import { DropZone } from '../sources/DropZone.tsx';
import { Banners } from './Banners.tsx';
import { Content, SourceView } from './Content.tsx';
import { DialogHost } from './DialogHost.tsx';
import { Feedback } from './Feedback.tsx';
import { Header } from './Header.tsx';
import { Workbench } from './Workbench.tsx';
import styles from './App.module.css';

export function App(): ReactNode {
  return (
    <div className={styles.app}>
      <Header />
      <Content>
        <Banners />
        <SourceView>
          <Workbench />
        </SourceView>
      </Content>
      <DropZone />
      <DialogHost />
      <Feedback />
    </div>
  );
}
